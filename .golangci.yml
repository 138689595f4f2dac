version: "2"

run:
  timeout: 15m
  # Several lint runs may share a machine; without this the second one fails.
  allow-parallel-runners: true

linters:
  default: none
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errcheck
    - errorlint
    - govet
    - ineffassign
    - misspell
    - nilnesserr
    - noctx
    - nolintlint
    - staticcheck
    - unconvert
    - unused
    - usestdlibvars

  settings:
    errcheck:
      # A failed write to a terminal or a progress line has nowhere to be reported.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      checks:
        - all
        - -QF1001 # De Morgan's form is not always the clearer one
        - -QF1008 # naming an embedded field can be the clearer one

    # Imports point one way:
    #   httpapi → region → archive → tournament → play → access → store
    # with practice and coach above play. Each rule names the layers that lie
    # below one package and may therefore not import it. Tests may look upward
    # to build their fixtures.
    depguard:
      rules:
        pure:
          list-mode: lax
          files:
            - "**/internal/{engine,computer,race,seating,standings,sheet,roster,label,optional,problem}/**"
            - "!$test"
          allow:
            - contig/internal/computer
            - contig/internal/engine
            - contig/internal/label
            - contig/internal/optional
            - contig/internal/problem
            - contig/internal/race
            - contig/internal/roster
            - contig/internal/seating
            - contig/internal/sheet
            - contig/internal/standings
          deny:
            - { pkg: contig/, desc: a pure package imports only other pure packages }
            - { pkg: database/sql, desc: a pure package knows nothing of the database }
            - { pkg: github.com/jackc, desc: a pure package knows nothing of the database }
            - { pkg: github.com/pressly/goose, desc: a pure package knows nothing of the database }
            - { pkg: net/http, desc: a pure package knows nothing of HTTP }
            - { pkg: github.com/labstack/echo, desc: a pure package knows nothing of HTTP }
            - { pkg: github.com/danielgtaylor/huma, desc: a pure package knows nothing of HTTP }
        standalone:
          files:
            - "**/internal/{live,postgres}/**"
            - "!$test"
          deny:
            - { pkg: contig/, desc: live and postgres import no other package of this module }
        below-httpapi:
          files:
            - "**/internal/{region,archive,tournament,practice,coach,racing,backup,play,access,store,live,postgres}/**"
            - "!$test"
          deny:
            - { pkg: contig/internal/httpapi, desc: httpapi is the top layer }
            - { pkg: github.com/labstack/echo, desc: only httpapi knows the web framework }
            - { pkg: github.com/danielgtaylor/huma, desc: only httpapi knows the web framework }
        below-region:
          files:
            - "**/internal/{archive,tournament,play,access,store}/**"
            - "!$test"
          deny:
            - { pkg: contig/internal/region, desc: region lies above this package }
        below-archive:
          files:
            - "**/internal/{tournament,play,access,store}/**"
            - "!$test"
          deny:
            - { pkg: contig/internal/archive, desc: archive lies above this package }
        below-tournament:
          files:
            - "**/internal/{play,access,store}/**"
            - "!$test"
          deny:
            - { pkg: contig/internal/tournament, desc: tournament lies above this package }
            - { pkg: contig/internal/practice, desc: practice lies above this package }
            - { pkg: contig/internal/racing, desc: racing lies above this package }
            - { pkg: contig/internal/coach, desc: coach lies above this package }
        below-play:
          files:
            - "**/internal/{access,store}/**"
            - "!$test"
          deny:
            - { pkg: contig/internal/play, desc: play lies above this package }
        below-access:
          files:
            - "**/internal/store/**"
            - "!$test"
          deny:
            - { pkg: contig/internal/access, desc: access lies above this package }
        shipped:
          files:
            - "!$test"
            - "!**/*test/**"
          deny:
            - { pkg: contig/internal/pgtest, desc: only tests may use the test database }
            - { pkg: github.com/testcontainers, desc: the program itself needs no Docker }

  exclusions:
    generated: lax
    warn-unused: false
    paths:
      - node_modules
    rules:
      # Closing what was only read, or what a test made, cannot lose anything.
      - linters: [errcheck]
        source: '^\s*defer .*\.Close\(\)$'
      - linters: [noctx]
        path: _test\.go$

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - contig

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
