from .client import MazeEnv
from .models import MazeAction, MazeObservation

__all__ = ["MazeAction", "MazeEnv", "MazeObservation"]
