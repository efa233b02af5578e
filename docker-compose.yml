# A whole shop on one server. Its settings go in `.env`: see docs/operating.md.
name: berriro

x-service: &service
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging:
    driver: local

services:
  app:
    <<: *service
    build: .
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    # The shop gives the requests under way 25 seconds.
    stop_grace_period: 30s
    environment:
      SITE_URL: https://${DOMAIN:?Falta DOMAIN en .env, como tienda.example.com}
      DATABASE_URL: postgres://berriro@database/berriro
      # Not in the address, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Falta POSTGRES_PASSWORD en .env}
      # The app publishes no port, so only Caddy reaches it.
      TRUST_PROXY: 'true'
      PAYLOAD_SECRET: ${PAYLOAD_SECRET:-}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      S3_ENDPOINT: ${S3_ENDPOINT:-}
      S3_REGION: ${S3_REGION:-}
      S3_BUCKET: ${S3_BUCKET:-}
      S3_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:-}
      S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}
      BACKUP_RECIPIENT: ${BACKUP_RECIPIENT:-}
      ADMIN_EMAIL: ${ADMIN_EMAIL:-}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
    volumes: [data:/data]
    networks: [web, database]
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - "fetch('http://127.0.0.1:3000/api/health').then((r) => process.exit(r.ok ? 0 : 1))"
      interval: 10s
      timeout: 10s
      start_period: 2m
    depends_on:
      database:
        condition: service_healthy

  database:
    <<: *service
    image: postgres:17-bookworm
    shm_size: 128mb
    # By default PostgreSQL's own log would repeat the row that a failed write carried.
    command: [postgres, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: berriro
      POSTGRES_DB: berriro
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Falta POSTGRES_PASSWORD en .env}
    volumes: [database:/var/lib/postgresql/data]
    networks: [database]
    healthcheck:
      # Over TCP, because the server that runs during the first set-up answers only on a socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, berriro]
      interval: 10s
      timeout: 5s
      start_period: 1m

  caddy:
    <<: *service
    image: caddy:2
    ports: ['80:80', '443:443', '443:443/udp']
    environment:
      DOMAIN: ${DOMAIN:?Falta DOMAIN en .env, como tienda.example.com}
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', certificates:/data]
    networks: [web]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:2019/config/']
      interval: 30s
      timeout: 5s
    depends_on:
      app:
        condition: service_healthy

networks:
  web:
    # Otherwise Docker shows Caddy every IPv6 visitor as one address, and they share one limit on tries.
    enable_ipv6: true
  database:
    internal: true

volumes:
  data:
  database:
  certificates:
