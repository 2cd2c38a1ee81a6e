# Needs POSTGRES_PASSWORD and CROWDSENSE_ADMIN_TOKEN, in the environment or in a .env file.
services:
  crowdsense:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    ports:
      - "${CROWDSENSE_PUBLISH:-127.0.0.1:8000}:8000"
    environment:
      CROWDSENSE_DATABASE_URL: postgresql://crowdsense@postgres/crowdsense
      # Kept out of the URL, where characters such as @ and / would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it to a random value}
      CROWDSENSE_ADMIN_TOKEN: ${CROWDSENSE_ADMIN_TOKEN:?set it to a random value}
      CROWDSENSE_CORS_ORIGINS: ${CROWDSENSE_CORS_ORIGINS:-}
      CROWDSENSE_PUBLIC_URL: ${CROWDSENSE_PUBLIC_URL:-}
      CROWDSENSE_LOG_LEVEL: ${CROWDSENSE_LOG_LEVEL:-}
      CROWDSENSE_WEBHOOK_ALLOW_PRIVATE: ${CROWDSENSE_WEBHOOK_ALLOW_PRIVATE:-}
      CROWDSENSE_WEBHOOK_FOLLOW_REDIRECTS: ${CROWDSENSE_WEBHOOK_FOLLOW_REDIRECTS:-}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: crowdsense
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to a random value}
    volumes:
      - postgres-data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that initialises a new volume listens on its socket only.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "crowdsense"]
      interval: 2s
      retries: 30

volumes:
  postgres-data:
