package pgtest

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/testcontainers/testcontainers-go"
	container "github.com/testcontainers/testcontainers-go/modules/postgres"

	"contig/internal/machine/postgres"
)

const (
	urlVariable  = "CONTIG_TEST_DATABASE_URL"
	kindVariable = "CONTIG_TEST_DB"
	image        = "postgres:17-alpine"
)

// provide finds or starts the Postgres that the environment asks for.
func provide(ctx context.Context) (url string, stop func() error, err error) {
	if url := os.Getenv(urlVariable); url != "" {
		return url, func() error { return nil }, nil
	}
	switch kind := os.Getenv(kindVariable); kind {
	case "":
		return startCluster(ctx)
	case "docker":
		url, stop, err = startContainer(ctx)
		if err != nil {
			err = fmt.Errorf("%s=docker needs a running Docker engine; unset it to use a private Postgres: %w", kindVariable, err)
		}
		return url, stop, err
	default:
		return "", nil, fmt.Errorf("%s is %q, but can only be docker or empty", kindVariable, kind)
	}
}

func startCluster(ctx context.Context) (url string, stop func() error, err error) {
	dir, err := postgres.TempDir("contig-test-")
	if err != nil {
		return "", nil, err
	}
	cluster, err := postgres.Start(ctx, postgres.Options{Dir: dir, Progress: os.Stderr, Throwaway: true})
	if err != nil {
		return "", nil, errors.Join(err, os.RemoveAll(dir))
	}
	return cluster.URL(), func() error { return errors.Join(cluster.Stop(), os.RemoveAll(dir)) }, nil
}

func startContainer(ctx context.Context) (url string, stop func() error, err error) {
	// testcontainers panics when it finds no Docker.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("testcontainers: %v", cause)
		}
	}()
	started, err := container.Run(ctx, image,
		container.BasicWaitStrategies(),
		testcontainers.WithCmdArgs("-c", "max_connections=500"))
	stop = func() error { return testcontainers.TerminateContainer(started) }
	if err == nil {
		url, err = started.ConnectionString(ctx, "sslmode=disable")
	}
	if err != nil {
		return "", nil, errors.Join(err, stop())
	}
	return url, stop, nil
}
