FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
# Installing also builds.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/CREDITS.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/server/cli/main.js /usr/local/bin/muster && install -d -o node -g node /data
USER node
ENV NODE_ENV=production MUSTER_DATA=/data MUSTER_QUIET=1 MUSTER_LOG_LEVEL=info
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "const { MUSTER_HOST, MUSTER_PORT, PORT } = process.env; http.get({ host: MUSTER_HOST || '127.0.0.1', port: MUSTER_PORT || PORT || 3000, path: '/healthz' }, ({ statusCode }) => process.exit(statusCode === 200 ? 0 : 1))"]
ENTRYPOINT ["muster"]
CMD ["serve"]
