// Runs one benchmark for run.js, and sends back its rows.
const { default: benchmark } = await import(process.argv[2]);
const rows = [];
for await (const row of benchmark()) rows.push(row);
process.send({ rows, isBuilt: Boolean(process.env.SKIP_BUILD) }, () => process.disconnect());
