export default { base: "./", build: { chunkSizeWarningLimit: 4000 } };
