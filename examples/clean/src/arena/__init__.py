from .client import EnvClient, StepResult

__all__ = ["EnvClient", "StepResult"]
