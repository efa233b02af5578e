# The release is made inside the image's own system, because it holds native code.
FROM node:24-bookworm-slim AS release
WORKDIR /source
COPY . .
RUN tar -xzf "$(npm run --silent package)" -C /opt

FROM node:24-bookworm-slim
COPY --from=release /opt/berriro /opt/berriro
RUN ln -s /opt/berriro/shop.js /usr/local/bin/shop && install -d -o node -g node -m 700 /data

USER node
WORKDIR /data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "/opt/berriro/server.js"]
