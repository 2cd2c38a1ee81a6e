"""The yardstick: a FastAPI route that does nothing."""

from fastapi import FastAPI

app = FastAPI()


@app.post("/empty")
async def empty() -> dict[str, bool]:
    return {"ok": True}
