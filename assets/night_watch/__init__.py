"""Makes the models, pictures and music of games/night_watch. The results are committed."""
