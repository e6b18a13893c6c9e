package markdown

import (
	"regexp"
	"strings"
)

var attachmentLink = regexp.MustCompile(`\]\((attachment:[^\n"<>\[\]]*?\.\w+)\)`)

// encloseAttachments puts angle brackets round the addresses of attachments.
// Jupyter writes a pasted file's name as it is, and Markdown would end it at a space.
func encloseAttachments(source string) string {
	if !strings.Contains(source, "](attachment:") {
		return source
	}
	kinds := findCode(source)
	var b strings.Builder
	done := 0
	for _, at := range attachmentLink.FindAllStringSubmatchIndex(source, -1) {
		if start, end := at[2], at[3]; kinds[start] != verbatim && strings.Contains(source[start:end], " ") {
			b.WriteString(source[done:start] + "<" + source[start:end] + ">")
			done = end
		}
	}
	return b.String() + source[done:]
}
