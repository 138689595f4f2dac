package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// timeouts keep a stuck statement, or a server that froze inside a transaction, from holding a tournament's lock all day.
var timeouts = map[string]string{"statement_timeout": "60s", "idle_in_transaction_session_timeout": "60s"}

// startupOnly are the settings that Postgres takes only in a connection's first message.
var startupOnly = []string{
	"ignore_system_indexes", "jit_debugging_support", "jit_profiling_support", "log_connections", "log_disconnections",
	"local_preload_libraries", "post_auth_delay", "session_preload_libraries",
}

// setAfterConnecting takes the URL's settings out of the connection's first message, where PgBouncer
// would refuse them or drop them, and sends them with the timeouts as the first statement.
func setAfterConnecting(config *pgx.ConnConfig) {
	startup, settings := config.RuntimeParams, maps.Clone(timeouts)
	if inOptions, ok := readOptions(startup["options"]); ok {
		delete(startup, "options")
		maps.Copy(settings, inOptions)
	}
	for name, value := range startup {
		// Poolers pass the name on, and the listener replaces it with its own.
		if name != "options" && name != "application_name" {
			delete(startup, name)
			settings[strings.ToLower(name)] = value
		}
	}
	if name, ok := settings["application_name"]; ok && startup["application_name"] == "" {
		startup["application_name"] = name
	}
	delete(settings, "application_name")
	for _, name := range startupOnly {
		if value, ok := settings[name]; ok {
			delete(settings, name)
			startup[name] = value
		}
	}
	setOnConnect(config, settings)
}

var (
	// option is one -c name=value or --name=value. A backslash escapes the next character.
	option = regexp.MustCompile(`(?:^|\s+)(?:-c\s*|--)([\w.-]+)=((?:\\.|[^\\\s])*)`)
	escape = regexp.MustCompile(`\\(.)`)
)

// readOptions reads the options parameter, if it holds settings alone. Some hosts route connections by other words in it.
func readOptions(options string) (settings map[string]string, ok bool) {
	settings = map[string]string{}
	for _, match := range option.FindAllStringSubmatch(options, -1) {
		settings[strings.ToLower(strings.ReplaceAll(match[1], "-", "_"))] = escape.ReplaceAllString(match[2], "$1")
	}
	return settings, strings.TrimSpace(option.ReplaceAllString(options, "")) == ""
}

// WithSetting is a copy of config whose connections have one more Postgres setting.
func WithSetting(config *pgx.ConnConfig, name, value string) *pgx.ConnConfig {
	config = config.Copy()
	setOnConnect(config, map[string]string{name: value})
	return config
}

func setOnConnect(config *pgx.ConnConfig, settings map[string]string) {
	var calls []string
	var args [][]byte
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		args = append(args, []byte(name), []byte(settings[name]))
		calls = append(calls, fmt.Sprintf("set_config($%d, $%d, false)", len(args)-1, len(args)))
	}
	earlier := config.AfterConnect
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		if earlier != nil {
			if err := earlier(ctx, conn); err != nil {
				return err
			}
		}
		_, err := conn.ExecParams(ctx, "SELECT "+strings.Join(calls, ", "), args, nil, nil, nil).Close()
		return err
	}
}

var errSharedSessions = errors.New("the database's pooler is in transaction mode, and Contig needs each connection to keep its session: " +
	"set pool_mode = session for this database in PgBouncer, or connect to Postgres directly")

// behindPooler reports whether a pooler stands before Postgres, and refuses one that moves connections between sessions.
// There a migration's lock and a restore's search path would be left in sessions that others then get.
func behindPooler(ctx context.Context, config *pgx.ConnConfig) (bool, error) {
	bare := config.Config.Copy()
	bare.AfterConnect = nil
	first, err := pgconn.ConnectConfig(ctx, bare)
	if err != nil {
		return false, err
	}
	defer func() { _ = first.Close(ctx) }()
	// A pooler makes up the process number that it greets a client with.
	before, err := sessionOf(ctx, first)
	if err != nil || before == fmt.Sprint(first.PID()) {
		return false, err
	}

	second, err := pgconn.ConnectConfig(ctx, bare)
	if err != nil {
		return true, err
	}
	defer func() { _ = second.Close(ctx) }()
	// In transaction mode, either the second is given the session that the first just used, or the first moves on.
	other, err := sessionOf(ctx, second)
	if err != nil {
		return true, err
	}
	after, err := sessionOf(ctx, first)
	if err == nil && (other == before || after != before) {
		err = errSharedSessions
	}
	return true, err
}

func sessionOf(ctx context.Context, conn *pgconn.PgConn) (string, error) {
	results, err := conn.Exec(ctx, "SELECT pg_backend_pid()").ReadAll()
	if err != nil {
		return "", err
	}
	return string(results[0].Rows[0][0]), nil
}
