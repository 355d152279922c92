#import "pages.typ": *
#show: printed

#place(center + horizon, text(steel, own(data.words.at("This page stays empty, so that each back lies behind its front."))))
