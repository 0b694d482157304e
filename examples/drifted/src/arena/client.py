import json
import os
from dataclasses import dataclass
from typing import Generic, TypeVar

import websockets

Act = TypeVar("Act")
Obs = TypeVar("Obs")


@dataclass
class StepResult(Generic[Obs]):
    observation: Obs
    reward: float
    done: bool


class EnvClient(Generic[Act, Obs]):
    def __init__(self, base_url: str, timeout_s: float | None = None):
        self.base_url = base_url
        self.timeout_s = timeout_s or float(os.environ.get("ARENA_TIMEOUT_S", "30"))

    async def __aenter__(self):
        self._socket = await websockets.connect(self.base_url, open_timeout=self.timeout_s)
        return self

    async def __aexit__(self, *error):
        await self._socket.close()

    async def reset(self, seed: int | None = None) -> StepResult[Obs]:
        return await self._ask({"reset": seed})

    async def step(self, action: Act) -> StepResult[Obs]:
        return await self._ask({"step": action.model_dump()})

    async def _ask(self, message: dict) -> StepResult[Obs]:
        await self._socket.send(json.dumps(message))
        reply = json.loads(await self._socket.recv())
        return StepResult(self._parse(reply["observation"]), reply["reward"], reply["done"])

    def _parse(self, observation: dict) -> Obs:
        raise NotImplementedError
