package figure

import (
	"strings"
	"testing"

	"example.com/gridbook/algo"
)

func TestTextDrawings(t *testing.T) {
	drawn := func(text string, err error) string {
		if err != nil {
			return "error: " + err.Error() + "\n"
		}
		return text
	}
	for _, c := range []struct{ got, want string }{
		{drawn(TextField(algo.L{Width: 160, Height: 50, NotchWidth: 60, NotchHeight: 20}.Walk())), `
+---------- < 160 ----------+
|                           |
v 30                        |
|                           |
+---- > 60 ---+             ^ 50
              |             |
              v 20          |
              |             |
              +--- > 100 ---S
The walk starts at S. Not to scale.
area = box 160 x 50 - notch 60 x 20 = 6800
`},
		{drawn(TextZOrder(2, 3, 1)), `
     c0  c1  c2  c3
r0    0   1   4   5
r1    2   3   6   7
r2    8   9  12  13
r3   10 [11] 14  15
Cells visited before row 3, column 1: 11
  2 x 4 in the square of side 4
  3 x 1 in the square of side 2
`},
		{drawn(TextZOrder(11, 0, 1024)), `
       c1024    c1025    c1026    c1027
r0  [1048576] 1048577  1048580  1048581
r1   1048578  1048579  1048582  1048583
r2   1048584  1048585  1048588  1048589
r3   1048586  1048587  1048590  1048591
Cells visited before row 0, column 1024: 1048576
  1 x 1048576 in the square of side 2048
`},
		{drawn(TextBoard([]string{"AAAB", "ACAB", "AAAA"})), `
A---A---A   B
|       |
A   C   A   B
|       |
A---A---A   A
A cycle of 8 cells of colour A.
`},
		{drawn(TextBoard([]string{"ABCDEFGHIJKLMNOPQRSZZ", "BCDEFGHIJKLMNOPQRSTZZ"})), `
A B C D E F G H I J K L M N O P Q R S Z-Z
                                      | |
B C D E F G H I J K L M N O P Q R S T Z-Z
A cycle of 4 cells of colour Z.
`},
		{drawn(TextBoard([]string{"AB", "AA"})), `
A   B

A   A
No colour has a cycle.
`},
		{drawn(TextFolding(algo.ShapeOf(".#../####/.#.."))), `
   [0]
[4][3][2][1]
   [5]
A net: each face is covered once.
`},
		{drawn(TextFolding(algo.ShapeOf("#####/...../#...."))), `
*0*[2][5][4]*0*

[?]
Squares marked * collide on face 0.
Squares marked ? are not joined to the first.
Nothing covers faces 1, 3.
`},
		{drawn(TextFolding(nil)), "\nNothing covers faces 0, 1, 2, 3, 4, 5.\n"},
		{drawn(TextFolding(algo.Shape{{}, {R: 1 << 30}})), "\nerror: the shape spans 1073741825×1, which is too large to draw\n"},
	} {
		if "\n"+c.got != c.want {
			t.Errorf("got\n%s\nwant%s", c.got, c.want)
		}
	}
}

func TestTextFieldKeepsEveryCornerAndLabel(t *testing.T) {
	for l := range algo.AllFields(3) {
		text, err := TextField(l.Walk())
		picture, _, _ := strings.Cut(text, "The walk")
		arrows := 0
		for _, arrow := range []string{"<", ">", "^", "v"} {
			arrows += strings.Count(picture, arrow)
		}
		if err != nil || strings.Count(picture, "+") != 5 || strings.Count(picture, "S") != 1 || arrows != 6 {
			t.Fatalf("%+v: %v\n%s", l, err, text)
		}
	}
}
