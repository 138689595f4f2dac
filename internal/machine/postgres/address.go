package postgres

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	superuser      = "contig"
	database       = "postgres"
	connectTimeout = 5 * time.Second
)

// address is where a cluster listens: a socket folder on Unix, and the loopback
// address on Windows.
type address struct {
	Host     string `json:"host"`
	Port     int    `json:"port"`
	Password string `json:"password,omitempty"`
}

// address is where the folder's last owner had Postgres listen.
func (f folder) address() (addr address, ok bool) {
	text, err := os.ReadFile(f.path(addressFile))
	return addr, err == nil && json.Unmarshal(text, &addr) == nil
}

func (f folder) recordAddress(addr address) error {
	text, err := json.Marshal(addr)
	if err != nil {
		return err
	}
	return f.write(addressFile, text)
}

// answers reports whether anything listens at the address.
func (a address) answers(ctx context.Context) bool {
	network, where := pgconn.NetworkAddress(a.Host, uint16(a.Port))
	dialer := net.Dialer{Timeout: connectTimeout}
	conn, err := dialer.DialContext(ctx, network, where)
	if err != nil {
		return false
	}
	_ = conn.Close()
	return true
}

// neutralSettings undo the environment variables that a driver would add to a
// connection string. They were set for some other Postgres.
var neutralSettings = []struct{ variable, key, value string }{
	{"PGCHANNELBINDING", "channel_binding", "disable"},
	{"PGCONNECT_TIMEOUT", "connect_timeout", "0"},
	{"PGMAXPROTOCOLVERSION", "max_protocol_version", "3.0"},
	{"PGMINPROTOCOLVERSION", "min_protocol_version", "3.0"},
	{"PGOPTIONS", "options", ""},
	{"PGREQUIREAUTH", "require_auth", ""},
	{"PGSERVICE", "service", superuser},
	{"PGSSLCERTMODE", "sslcertmode", "allow"},
	{"PGSSLNEGOTIATION", "sslnegotiation", "postgres"},
	{"PGSSLROOTCERT", "sslrootcert", ""},
	{"PGTARGETSESSIONATTRS", "target_session_attrs", "any"},
	{"PGTZ", "timezone", "UTC"},
}

// url is a connection string that this process's environment cannot redirect.
func (f folder) url(addr address) (string, error) {
	u := url.URL{Scheme: "postgres", User: url.User(superuser), Path: "/" + database}
	query := url.Values{"sslmode": {"disable"}}
	if filepath.IsAbs(addr.Host) {
		query.Set("host", addr.Host)
		query.Set("port", strconv.Itoa(addr.Port))
	} else {
		u.Host = net.JoinHostPort(addr.Host, strconv.Itoa(addr.Port))
		u.User = url.UserPassword(superuser, addr.Password)
	}
	for _, setting := range neutralSettings {
		if _, set := os.LookupEnv(setting.variable); set {
			query.Set(setting.key, setting.value)
		}
	}
	if query.Has("service") {
		// A service cannot be unset, only swapped for one that says nothing.
		if err := f.write(serviceFile, []byte("["+superuser+"]\n")); err != nil {
			return "", err
		}
		query.Set("servicefile", f.path(serviceFile))
	}
	// Postgres's URLs do not read a plus sign as a space.
	u.RawQuery = strings.ReplaceAll(query.Encode(), "+", "%20")
	return u.String(), nil
}

// accepting reports whether Postgres takes a connection, and finishes a new cluster
// before anyone else is given its URL. An error means that waiting will not help.
func accepting(ctx context.Context, url string) (bool, error) {
	config, err := pgconn.ParseConfig(url)
	if err != nil {
		return false, fmt.Errorf("connect to Postgres: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	conn, err := pgconn.ConnectConfig(ctx, config)
	if err == nil {
		err = labelUTF8(ctx, conn)
		_ = conn.Close(ctx)
	}
	if err == nil {
		return true, nil
	}
	// Class 57 is "starting up", "shutting down" and their like.
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && !strings.HasPrefix(refusal.Code, "57") {
		return false, fmt.Errorf("connect to Postgres: %w", err)
	}
	return false, nil
}
