print-the-end = The End
print-art-credit = Made with Nightstand. Pictures use Noto Emoji (Google, Apache 2.0) and game-icons.net (CC BY 3.0).
