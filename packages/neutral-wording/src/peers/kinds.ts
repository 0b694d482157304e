/** Products that are well known to be rivals, and the words for the job that they do. */
export interface Kind {
  /** A member's spellings are joined by `/`, with its name first. */
  readonly members: string;
  readonly job: string;
  /** What to write in place of a member's name. */
  readonly neutral: string;
}

export const KINDS: Readonly<Record<string, Kind>> = {
  "training frameworks": {
    members: `TRL/trl, verl, Unsloth/unsloth, SkyRL/skyrl, OpenRLHF, Axolotl, torchforge, torchtune, Tinker, Oumi, prime-rl,
      LLaMA-Factory`,
    job: "(?:post-?)?train(?:s|ing|ers?)?|fine-?tun(?:e|ing)|rl|reinforcement",
    neutral: "the trainer",
  },
  "inference engines": {
    members: "vLLM/vllm, SGLang/sglang, Ollama/ollama, TensorRT-LLM, llama.cpp, TGI, LMDeploy",
    job: "inference|serv(?:e|ing)|backends?|engines?",
    neutral: "the inference engine",
  },
  clouds: {
    members: "AWS/Amazon Web Services, Azure/Microsoft Azure, Google Cloud/Google Cloud Platform/GCP",
    job: "deploy(?:ing|ments?)?|hosting|clouds?",
    neutral: "your cloud",
  },
  "model vendors": {
    members: "OpenAI, Anthropic, Gemini, Mistral, Cohere, Groq, OpenRouter",
    job: "models?|llms?|providers?",
    neutral: "the model provider",
  },
  sandboxes: {
    members: "E2B/e2b, Blaxel, Daytona, Modal, Runloop",
    job: "sandbox(?:es|ed|ing)?",
    neutral: "the sandbox",
  },
  "agent frameworks": {
    members: "LangChain, LangGraph, LlamaIndex, CrewAI, AutoGen, smolagents, Strands, Agno",
    job: "frameworks?",
    neutral: "your agent framework",
  },
  "web frameworks": {
    members: "Django, FastAPI, Flask, Starlette, Litestar",
    job: "web|frameworks?",
    neutral: "your web framework",
  },
  "vector stores": {
    members: "Chroma/ChromaDB, Qdrant, Milvus, Pinecone, Weaviate, LanceDB, pgvector",
    job: "vectors?|index(?:es)?|stores?",
    neutral: "the vector store",
  },
  "experiment trackers": {
    members: "Weights & Biases/wandb/W&B, MLflow/mlflow, TensorBoard/tensorboard, Trackio/trackio, SwanLab",
    job: "track(?:ing)?|logging|monitor(?:ing)?|experiments?",
    neutral: "the tracker",
  },
};

export const membersOf = ({ members }: Kind): string[][] => members.split(/,\s+/).map((member) => member.split("/"));
