package algo

// Interleave returns the Z-order index of row r, column c without a loop: the
// bits of r go to the odd places and those of c to the even places.
func Interleave(r, c uint32) uint64 { return spread(r)<<1 | spread(c) }

// Deinterleave returns the cell that the Z curve visits at the given index. It
// is the inverse of [Interleave], and so of [ZOrder].
func Deinterleave(index uint64) (r, c uint32) { return gather(index >> 1), gather(index) }

// spread moves bit i of v to bit 2i. Each line splits every group of bits in
// two and moves the upper half up, so 32 bits take 5 lines.
func spread(v uint32) uint64 {
	x := uint64(v)
	x = (x | x<<16) & 0x0000ffff0000ffff
	x = (x | x<<8) & 0x00ff00ff00ff00ff
	x = (x | x<<4) & 0x0f0f0f0f0f0f0f0f
	x = (x | x<<2) & 0x3333333333333333
	x = (x | x<<1) & 0x5555555555555555
	return x
}

// gather undoes spread, and ignores the odd bits.
func gather(x uint64) uint32 {
	x &= 0x5555555555555555
	x = (x | x>>1) & 0x3333333333333333
	x = (x | x>>2) & 0x0f0f0f0f0f0f0f0f
	x = (x | x>>4) & 0x00ff00ff00ff00ff
	x = (x | x>>8) & 0x0000ffff0000ffff
	return uint32(x | x>>16)
}
