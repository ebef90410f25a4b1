from django.contrib.auth.views import LoginView
from django.urls import path

urlpatterns = [
    path("", LoginView.as_view(), name="home"),
    path("login/", LoginView.as_view(), name="login"),
    path("account/", LoginView.as_view(), name="account"),
]
