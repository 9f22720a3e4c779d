"""Replays, reviews, hints, and records in and out."""

from fastapi import APIRouter

router = APIRouter()
