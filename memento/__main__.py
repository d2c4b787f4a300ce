from memento.cli import main

main()
