from campaign.urls import days, members, webhooks

pages = [*members.pages, *days.pages, *webhooks.pages]
api = [*members.api, *days.api, *webhooks.api]
