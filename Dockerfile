ARG BASE=docker.io/library/node:22-slim

FROM ${BASE} AS build
WORKDIR /app
COPY . .
RUN node scripts/build.js && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM ${BASE}
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
RUN ln -s /app/dist/cli/main.js /usr/local/bin/brink && install -d -o 1000 -g 1000 -m 700 /data
ENV NODE_ENV=production BRINK_DATA=/data PORT=3000
USER 1000:1000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=1m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["brink", "serve", "--host", "0.0.0.0"]
