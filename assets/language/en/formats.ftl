# Why a picture or a worksheet could not be made. Each is a clause, with no capital and no full stop.

format-no-font = no installed font can print “{ $character }” ({ $code }); install one that can, such as { $package } on Debian
format-no-font-for-symbol = no installed font can print “{ $character }” ({ $code }); leave it out, or install a font that has it in one colour
format-unusable-font = the font { $family } cannot be read or embedded
format-too-large = a picture of { $width }×{ $height } pixels is too large
format-empty = there is nothing to draw
format-uneven-frames = the frames of the animation differ in size
format-encoder = the picture could not be encoded: { $reason }
