"""Text and spreadsheets as people save them. Nothing here knows a card.

Each format's library is imported only when a file of that format is read.
"""
