from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from campaign.refusals import Refusal


def race(*moves):
    """Start the moves together, and give each one's refusal code, or "done", sorted."""
    start = Barrier(len(moves))

    def run(move):
        try:
            start.wait()
            move()
            return "done"
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(moves)) as threads:
        return sorted(threads.map(run, moves))
