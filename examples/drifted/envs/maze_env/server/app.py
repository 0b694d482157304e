import os

from fastapi import FastAPI, WebSocket

SIZE = int(os.environ.get("MAZE_SIZE", "8"))
MOVES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

app = FastAPI()


@app.websocket("/")
async def play(socket: WebSocket):
    await socket.accept()
    x = y = 0
    async for message in socket.iter_json():
        dx, dy = MOVES[message["step"]["direction"]] if "step" in message else (-x, -y)
        if inside(x + dx, y + dy):
            x, y = x + dx, y + dy
        walls = [name for name, (dx, dy) in MOVES.items() if not inside(x + dx, y + dy)]
        done = x == y == SIZE - 1
        await socket.send_json({"observation": {"position": (x, y), "walls": walls}, "reward": float(done), "done": done})


def inside(x: int, y: int) -> bool:
    return 0 <= x < SIZE and 0 <= y < SIZE
