package samechild

import (
	"cmp"
	"strings"
)

// nicknames are common English and Spanish ones that do not simply begin the name, as Ben begins Benjamin.
var nicknames = func() map[string]string {
	formal := map[string]string{}
	for family := range strings.SplitSeq(`abigail abby abbie, alexander xander sasha, alexandra lexi lexie, andrew andy drew, anthony tony,
		benjamin benny benji, charles charlie chuck, charlotte lottie, daniel danny, david dave, edward eddie ted teddy, eleanor ellie nora,
		elizabeth liz lizzie lizzy beth betsy libby, francisco paco pancho, gabriella gabby, guadalupe lupe, henry hank, isabella bella izzy,
		jacob jake, james jim jimmy jamie, jennifer jenny, john jack johnny, jose pepe, joseph joe joey, katherine catherine kate katie kathy,
		madison maddie maddy, margaret maggie meg, matthew matty, michael mike mikey, nathaniel nathan nate, nicholas nick, olivia liv livvy,
		rebecca becca becky, richard rick ricky, robert bob bobby robbie, samuel sammy, stephen steve, susan susie, thomas tom tommy,
		timothy timmy, victoria vicky tori, william bill billy liam, zachary zack`, ",") {
		words := strings.Fields(family)
		for _, nickname := range words[1:] {
			formal[nickname] = words[0]
		}
	}
	return formal
}()

func formalName(word string) string { return cmp.Or(nicknames[word], word) }
