package httpapi

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"contig/internal/machine/backup"
	"contig/internal/machine/lan"
	"contig/internal/machine/status"
	"contig/internal/tools/problem"
)

// ServerStatus is how the server's computer stands.
type ServerStatus struct {
	Notices      []status.ServerNotice `json:"notices" doc:"Worst first. Empty when all is well."`
	FreeBytes    *int64                `json:"free_bytes,omitempty" example:"52000000000" doc:"The room on the data's disk. Left out with a database URL."`
	Backups      *AutomaticBackups     `json:"backups,omitempty" doc:"Left out where the server makes none: with a database URL, and in the demo."`
	CanStop      bool                  `json:"can_stop" doc:"The caller may stop the server: an admin at its own computer, where it is not hosted."`
	PlayUnderWay bool                  `json:"play_under_way,omitempty" doc:"With can_stop: a tournament is in a round, or between two."`
	StaysAwake   *bool                 `json:"stays_awake,omitempty" doc:"The server keeps its computer awake during play. False once the system has refused that. Left out where it is hosted."`
}

// AutomaticBackups says where and when the server has backed itself up.
type AutomaticBackups struct {
	Folder    string        `json:"folder,omitempty" example:"/var/lib/contig/backups" doc:"For admins."`
	LastAt    time.Time     `json:"last_at,omitzero" doc:"When the newest was made."`
	Second    *SecondFolder `json:"second,omitempty" doc:"Left out while there is no second folder."`
	CanChoose bool          `json:"can_choose" doc:"The caller may choose the second folder: an admin at the server's own computer, where no flag names it."`
	Fixed     bool          `json:"fixed" doc:"A flag or variable names the second folder."`
	Suggested []string      `json:"suggested,omitempty" doc:"With can_choose: a folder on each memory stick that is plugged in."`
}

// SecondFolder is the other place that gets each automatic backup.
type SecondFolder struct {
	Folder   string    `json:"folder,omitempty" example:"/Volumes/STICK/Contig backups" doc:"For admins."`
	LastAt   time.Time `json:"last_at,omitzero" doc:"When its newest backup was made."`
	Working  bool      `json:"working"`
	SameDisk bool      `json:"same_disk" doc:"It is on the data's disk, and would be lost with it."`
}

// SecondFolderChoice names the second folder.
type SecondFolderChoice struct {
	Folder string `json:"folder" maxLength:"1000" doc:"Its whole path. It is made if the folder above it exists. Empty stops the copying."`
}

func (s *server) statusRoutes() {
	const tag = "Server"
	get(s, route{
		at: "GET /status", id: "getStatus", tag: tag, summary: "Read how the disk and the backups stand",
		about: "For any account. If a full disk has stopped the database, the reply is the error disk_full.",
	}, func(r *request, _ *noParams) (ServerStatus, error) {
		if err := r.caller.NeedAccount(); err != nil {
			return ServerStatus{}, err
		}
		return s.status(r), nil
	})

	send(s, route{
		at: "POST /backups", id: "backUpNow", tag: tag, summary: "Make an automatic backup now",
		about: "For any account. The reply's notices say if it failed. A server that makes no automatic backups does nothing.",
	}, func(r *request, _ *noParams, _ Empty) (ServerStatus, error) {
		if err := r.caller.NeedAccount(); err != nil {
			return ServerStatus{}, err
		}
		if s.Machine.Backups != nil {
			s.Machine.Backups.BackUpNow(r)
		}
		return s.status(r), nil
	})

	send(s, route{
		at: "PUT /backups/second-folder", id: "chooseSecondBackupFolder", tag: tag, summary: "Choose a second folder for the automatic backups",
		about:   "For an admin at the server's own computer, since it decides where that computer writes every name and key.",
		example: `{"folder": ""}`,
	}, func(r *request, _ *noParams, choice SecondFolderChoice) (ServerStatus, error) {
		if err := cmp.Or(r.caller.NeedAdmin(), r.caller.NeedPerson("choose where backups go")); err != nil {
			return ServerStatus{}, err
		}
		// Windows puts quotation marks around a path that it copies.
		if err := s.chooseSecondFolder(r, strings.Trim(strings.TrimSpace(choice.Folder), `"`)); err != nil {
			return ServerStatus{}, err
		}
		return s.status(r), nil
	})
}

func (s *server) atOwnComputer(r *request) bool {
	return s.PublicURL == "" && lan.FromThisComputer(r.echo.Request())
}

func (s *server) status(r *request) ServerStatus {
	reply := ServerStatus{Notices: s.Machine.Notices(), FreeBytes: s.Machine.Free(), CanStop: s.mayStop(r) == nil}
	if reply.CanStop {
		// The notices matter most when the database is in trouble, so its failure here only errs toward a warning.
		underWay, err := s.Tournaments.PlayUnderWay(r)
		reply.PlayUnderWay = underWay || err != nil
	}
	if s.Machine.Awake != nil {
		reply.StaysAwake = new(!s.Machine.Awake.Refused())
	}
	schedule := s.Machine.Backups
	if schedule == nil {
		return reply
	}
	admin, first, second := r.caller.NeedAdmin() == nil, schedule.State(), schedule.Second.State()
	shown := func(folder string) string {
		if admin {
			return folder
		}
		return ""
	}
	reply.Backups = &AutomaticBackups{
		Folder: shown(first.Folder), LastAt: first.Last, Fixed: schedule.Second.Fixed, CanChoose: admin && !r.caller.ByKey && !schedule.Second.Fixed && s.atOwnComputer(r),
	}
	if second.Folder != "" {
		reply.Backups.Second = &SecondFolder{Folder: shown(second.Folder), LastAt: second.Last, Working: second.Err == nil, SameDisk: second.SameDisk}
	}
	if reply.Backups.CanChoose {
		reply.Backups.Suggested = append(reply.Backups.Suggested, backup.OnSticks()...)
	}
	return reply
}

func (s *server) chooseSecondFolder(r *request, folder string) error {
	schedule := s.Machine.Backups
	switch {
	case folder != "" && (!filepath.IsAbs(folder) || strings.ContainsFunc(folder, unicode.IsControl)):
		return problem.InvalidInput.Errorf(`Give the whole path, such as E:\Contig on Windows, or /Volumes/STICK/Contig on a Mac.`).About("folder")
	case schedule == nil && folder == "":
		return nil
	case schedule == nil:
		return problem.NotAllowed.Errorf("This server makes no automatic backups, so there are none to copy.")
	case schedule.Second.Fixed:
		return problem.NotAllowed.Errorf("The second folder was set when this server was started, and can be changed only there.")
	case !s.atOwnComputer(r):
		return problem.NotAllowed.Errorf("The second folder can be chosen only at the computer that runs Contig.")
	}
	if folder != "" {
		folder = filepath.Clean(folder)
		if inside, err := filepath.Rel(s.Machine.Dir, folder); err == nil && filepath.IsLocal(inside) {
			return problem.InvalidInput.Errorf("That is where Contig keeps its data. Choose somewhere else, such as a memory stick.").About("folder")
		}
	}
	if err := schedule.Second.Choose(folder); err != nil {
		return problem.InvalidInput.Errorf("Backups cannot go there, because %s. Check the spelling, and that the stick is plugged in.", status.Reason(err)).About("folder")
	}
	return nil
}
