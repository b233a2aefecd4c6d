### Why a picture or a worksheet could not be made.

format-no-font = 已安装的字体都无法显示“{ $character }”（{ $code }）；请安装支持它的字体，例如 Debian 上的 { $package }
format-no-font-for-symbol = 已安装的字体都无法显示“{ $character }”（{ $code }）；请删去它，或安装含有其单色字形的字体
format-unusable-font = 无法读取或嵌入字体 { $family }
format-too-large = { $width }×{ $height } 像素的图片太大
format-empty = 没有可绘制的内容
format-uneven-frames = 动画各帧的尺寸不一致
format-encoder = 无法对图片编码：{ $reason }
