// Loaded into every server under test, so that all are measured alike.
process.on("message", async (question) => {
  if (question === "memory") {
    for (let pass = 0; pass < 3; pass++) {
      globalThis.gc();
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  }
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send({ cpu: user + system, rss, heap: heapUsed + external });
});
process.on("disconnect", () => process.exit());
