from django.urls import path

from campaign.api.schedule import ScheduleViewSet
from campaign.pages.views import either
from campaign.views import schedule

pages = [
    path("days/schedule/", either(schedule.editor, schedule.change), name="schedule"),
    path("days/pause/", schedule.pause, {"paused": True}, name="pause-days"),
    path("days/resume/", schedule.pause, {"paused": False}, name="resume-days"),
]
api = [
    path("pause/", ScheduleViewSet.as_view({"post": "pause"}), name="api-pause"),
    path("resume/", ScheduleViewSet.as_view({"post": "resume"}), name="api-resume"),
]
