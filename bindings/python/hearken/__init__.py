"""Turns what a player types into what they meant. The manual is manual/docs/python.md, beside this file."""
from ._native import HearkenError, Server, version
from ._parser import Parser, Speller, Spelling, Suggestion
from ._results import (Analysis, Command, Completions, Failure, Nothing, Option, Question, Repair, Result,
                       Speech)
from ._scene import Entity, Exit, Place, Scene
from ._session import Session, Settings
from ._story import (Choice, Effect, Facts, Goal, Hint, HintRoom, HintThing, HintWay, Journal, News, Offer,
                     Outcome, Puzzle, Quest, Reply)

__version__ = version()
__all__ = [
    "Analysis", "Choice", "Command", "Completions", "Effect", "Entity", "Exit", "Facts", "Failure", "Goal",
    "HearkenError", "Hint", "HintRoom", "HintThing", "HintWay", "Journal", "News", "Nothing", "Offer",
    "Option", "Outcome", "Parser", "Place", "Puzzle", "Quest", "Question", "Repair", "Reply", "Result",
    "Scene", "Server", "Session", "Settings", "Speech", "Speller", "Spelling", "Suggestion",
]
