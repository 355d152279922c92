#import "pages.typ": *
#import "sheet.typ": mission-sheet
#show: printed

#set page(height: auto) if data.is_one_picture
#mission-sheet(data.sheet, text-width, text-height)
