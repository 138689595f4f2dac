package names

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// leadingSurnames are words that, at the start of a name, are likely to be the
// surname or part of it: common Vietnamese, Chinese, Korean and Hungarian ones,
// and particles. The list errs towards privacy, since all that a wrong entry
// costs Kim Novak is being shown as "K. N.".
var leadingSurnames = setOf(`
	nguyen tran le pham hoang huynh phan vu vo dang bui do ho ngo duong ly dinh trinh truong luong doan
	wang li zhang liu chen yang huang zhao wu zhou xu sun ma zhu hu guo he lin gao luo zheng liang xie
	song tang han feng deng cao peng zeng xiao tian dong yuan pan cai jiang yu du ye cheng su lu shen
	wong chan cheung leung lau lam ng chow tan lim goh ong teo chang tsai hsu
	kim lee park pak choi jung jeong kang cho yoon jang shin oh seo kwon hwang ahn
	nagy kovacs toth szabo horvath varga molnar nemeth
	de del della di da dos la van von der den bin bint ibn al el st`)

// oneCharacterSurnames are the commonest in Chinese and Korean, for a name that
// was typed given name first.
const oneCharacterSurnames = "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林高罗羅郑鄭梁谢謝宋唐김이박최정강조윤장임한오서신권황안송"

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func unaccented(word string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsMark(r):
			return -1
		case r == 'đ':
			return 'd'
		}
		return r
	}, norm.NFD.String(strings.ToLower(word)))
}
