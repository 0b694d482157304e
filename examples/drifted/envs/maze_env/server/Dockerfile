FROM python:3.12-slim
COPY . /app
RUN pip install /app
EXPOSE 8000
CMD ["uvicorn", "maze_env.server.app:app", "--host", "0.0.0.0", "--port", "8000"]
