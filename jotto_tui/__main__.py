from jotto_tui.cli import main

main()
