"""Octiles puzzles. This module is a `Puzzles`; docs/puzzles.md is the guide."""

from importlib import import_module
from pathlib import Path

from homestretch.core.puzzle import Prover
from homestretch.octiles.puzzles.beginner import allure, hints
from homestretch.octiles.rules import OctilesState

__all__ = ["allure", "hints", "prover", "shipped"]


def shipped() -> Path:
    return Path(__file__).with_name("shipped.jsonl")


def prover() -> Prover[OctilesState]:
    return import_module("homestretch.octiles.puzzles.search")
