package roster_test

import (
	"strings"
	"testing"
)

func TestStudentIDs(t *testing.T) {
	cases := map[string]string{
		"Student ID\tName\tGrade\n1001.0\tJo Garza\t4\n1,002\tMia Wu\t4\n2.000\tAl Fox\t4": "1001 1002 2.000",
		"Student ID,Name,Grade\n1,Jo Garza,4\n2,Jo Garza,4":                                "1 2",
		"Student ID,Name,Grade\n7,Jo Garza,4\n07,Jo Garza,4":                               "7 warned",
		"Student ID,Name,Grade\n7,Jo Garza,4\n7,Mia Wu,4\n8,Al Fox,4":                      "- - 8 warned",
		"Student ID,Name,Grade,School\n7,Jo Garza,4,Oak\n7,Mia Wu,4,Elm":                   "7 7",
		"Student ID,Name,Grade\n1.23457E+11,Jo Garza,4\n#N/A,Mia Wu,4":                     "- - warned",
		"Student ID,Name,Grade\nn/a,Jo Garza,4\n,Mia Wu,4":                                 "- -",
		"ID,Name,Grade\n1,Jo Garza,4\n2,Mia Wu,4":                                          "- -",
		"ID,Student ID,Name,Grade\n501,A1,Jo Garza,4\n502,A2,Mia Wu,4":                     "A1 A2",
		"Student ID,Name,Grade\n1001,Jo & Al Garza,\"4, 5\"":                               "- - warned",
	}
	for _, heading := range []string{"Student ID", "student_id", "StudentID", "Student #", "Student No.", "Pupil number", "ID", "ID number", "External ID", "external_id", "Child's ID"} {
		cases[heading+",Name,Grade\n1001,Jo Garza,4\n1005,Jo Garza,4"] = "1001 1005"
	}
	for _, heading := range []string{"Family ID", "Parent ID", "Order ID", "Response ID", "Teacher ID", "Number of children", "Student phone number", "School ID", "School code"} {
		cases[heading+",Name,Grade\n1001,Jo Garza,4\n1005,Mia Wu,4"] = "- -"
	}
	show := func(ids []string, warnings int) string {
		for i, id := range ids {
			if id == "" {
				ids[i] = "-"
			}
		}
		if warnings > 0 {
			ids = append(ids, "warned")
		}
		return strings.Join(ids, " ")
	}
	for file, want := range cases {
		var inRoster, inResults []string
		r, results := read(t, file, options), readResults(t, file, options)
		for _, child := range r.Children {
			inRoster = append(inRoster, child.ExternalID)
		}
		for _, child := range results.Children {
			inResults = append(inResults, child.ExternalID)
		}
		// Results also warn of any column of numbers that they leave unread.
		if got, also := show(inRoster, len(r.Warnings)), show(inResults, len(r.Warnings)); got != want || also != want {
			t.Errorf("%q gives %q, and as results %q; want %q", file, got, also, want)
		}
	}
}
