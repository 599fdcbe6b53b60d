import { defineConfig } from "vitest/config";

// These checks download and build everything, so `npm test` leaves them to `npm run test:package`.
export default defineConfig({
  test: { include: ["tests/packaging/slow/*.check.js"], testTimeout: 600_000 },
});
