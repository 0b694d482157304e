from typing import Literal

from pydantic import BaseModel


class MazeAction(BaseModel):
    direction: Literal["north", "east", "south", "west"]


class MazeObservation(BaseModel):
    position: tuple[int, int]
    walls: list[str]
