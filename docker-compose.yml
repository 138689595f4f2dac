# docs/deploy.md says how to use this.
services:
  contig:
    build:
      context: .
      dockerfile: deploy/Dockerfile
    environment:
      DATABASE_URL: postgres://contig@postgres/contig?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database, and put it in .env}
      CONTIG_PUBLIC_URL: ${CONTIG_PUBLIC_URL:?put the address that people will type in .env, such as http://192.168.1.20:8080}
    ports:
      - ${CONTIG_PORT:-8080}:8080
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: contig
      POSTGRES_DB: contig
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database, and put it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=contig]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
