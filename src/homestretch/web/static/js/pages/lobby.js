import { keepFresh } from "./lists.js";

keepFresh(["listed"]);
