class Cache:
    def __init__(self, url: str, *, ttl: int = 60):
        self.url = url
        self.ttl = ttl
        self._values: dict[str, bytes] = {}

    def get(self, key: str) -> bytes | None:
        return self._values.get(key)

    def put(self, key: str, value: bytes) -> None:
        self._values[key] = value
