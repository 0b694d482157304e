from arena import EnvClient

from .models import MazeAction, MazeObservation


class MazeEnv(EnvClient[MazeAction, MazeObservation]):
    def _parse(self, observation: dict) -> MazeObservation:
        return MazeObservation(**observation)
