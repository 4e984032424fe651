import { defineConfig } from 'vite';

// Node spends most of a start on finding and reading modules, so the `muster` executable is bundled.
export default defineConfig({
  ssr: {
    noExternal: true,
    // These are native or handle connections. They stay in node_modules, where `npm update` reaches them.
    external: [
      ...['express', 'express-static-gzip', 'compression', 'helmet', 'proxy-addr'],
      ...['socket.io', 'socket.io-adapter', 'socket.io-client', '@socket.io/redis-adapter'],
      ...['libsql', 'pg', 'piscina', 'ioredis'],
    ],
  },
  build: {
    ssr: 'server/cli/main.ts',
    target: 'node20',
    outDir: 'dist/server/cli',
    license: { fileName: 'licenses.txt' },
    // Each command still loads only its own chunks.
    rolldownOptions: { output: { chunkFileNames: 'chunks/[name].js' } },
  },
});
