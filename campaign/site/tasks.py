from celery import shared_task

from campaign.site.backups import automatic


@shared_task
def back_up_daily() -> None:
    automatic.back_up_daily()
