# YAML drops what follows a space and a number sign.
kind: demon
id: cut-short  #an id is no sentence
name: Subject #7  # expect: warning cut-text
figures: 2 #nor is a number
source: Forum post #41  # expect: warning cut-text
plural: #7s  # expect: warning cut-text
flavor: It came out of
  tank #2 and ran.  # expect: warning cut-text
abilities:
  - name: Slam  # a real comment
    #text: an older text, commented out
    text: Roll die #2 and add 1 [damage].  # expect: warning cut-text
  - {
      name: "Quoted #1", #and a comment
      text: Roll die #3 again  # expect: warning cut-text
    }
  - name: Waived #4  # doomkit: ignore[cut-text]
    text: Roll die#5, and then
      #6 as well.  # expect: warning cut-text
  - name: Block
    text: >
      Roll die #7 again.
extra:
  author: Fan #1  # expect: warning cut-text
  rating: 5 #stars
