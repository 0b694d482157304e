import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 600_000,
    projects: [
      { extends: true, test: { name: "source", include: ["packages/*/test/**/*.test.ts", "test/*.test.ts"] } },
      {
        extends: true,
        test: { name: "installed", include: ["test/installed/*.test.ts"], globalSetup: "test/installed/install.ts" },
      },
    ],
  },
});
