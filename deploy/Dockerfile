# Build from the repository's root: docker build -f deploy/Dockerfile .
FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /contig ./cmd/contig

# The image has no Postgres of its own, so it needs DATABASE_URL.
FROM alpine:3.22
RUN adduser -D -u 10001 contig
COPY --from=build /contig /usr/local/bin/contig
USER 10001
WORKDIR /home/contig
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["contig"]
CMD ["serve"]
