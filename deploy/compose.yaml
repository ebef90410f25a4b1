# Put POSTGRES_PASSWORD (letters and digits) and DAYBOOK_PUBLIC_URL in deploy/.env, then:
#   docker compose -f deploy/compose.yaml up -d
x-daybook: &daybook
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://daybook:${POSTGRES_PASSWORD:?}@postgres/daybook
    REDIS_URL: redis://redis:6379/0
    DAYBOOK_PUBLIC_URL: ${DAYBOOK_PUBLIC_URL:-}
  # Holds the secret key that they share.
  volumes: ["data:/data"]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  web:
    <<: *daybook
    ports: ["127.0.0.1:8000:8000"]
  worker:
    <<: *daybook
    command: celery -A campaign.site worker
  beat:
    <<: *daybook
    command: celery -A campaign.site beat
  postgres:
    # The version of the image's pg_dump, which can't back up a newer server.
    image: postgres:13
    restart: unless-stopped
    environment:
      POSTGRES_USER: daybook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U daybook
      interval: 2s
      retries: 30
  redis:
    image: redis:6.2
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

volumes:
  data:
  postgres:
