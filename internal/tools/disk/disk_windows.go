package disk

import (
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
)

const errFull, errQuota = windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL

// Free is how many more bytes this user can write on the disk that holds dir.
func Free(dir string) (int64, error) {
	path, err := windows.UTF16PtrFromString(dir)
	if err != nil {
		return 0, err
	}
	var free uint64
	err = windows.GetDiskFreeSpaceEx(path, &free, nil, nil)
	return int64(free), err
}

// Same reports whether two folders are known to be on one disk.
func Same(a, b string) bool { return strings.EqualFold(filepath.VolumeName(a), filepath.VolumeName(b)) }

// Removable lists the drives that can be pulled out.
func Removable() (drives []string) {
	for letter := 'D'; letter <= 'Z'; letter++ {
		root := string(letter) + `:\`
		if windows.GetDriveType(windows.StringToUTF16Ptr(root)) == windows.DRIVE_REMOVABLE {
			drives = append(drives, root)
		}
	}
	return drives
}
